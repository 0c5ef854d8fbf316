<scenario/>
